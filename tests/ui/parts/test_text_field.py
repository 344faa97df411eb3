import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pygame import K_BACKSPACE, K_DELETE, K_END, K_HOME, K_LEFT, K_RIGHT, KMOD_CTRL, KMOD_SHIFT
from pygame.event import Event

from tabinet.ui.parts import Button, Column, Entry, TextField
from tabinet.ui.scene import Scene


class Form(Scene):
    def __init__(self, app, entry):
        super().__init__(app)
        self.entry, self.presses = entry, []

    def build(self):
        field = TextField(self.entry, "Name", lambda: self.presses.append("enter"), width=300, name="name")
        return Column(field, Button("Go", "play", lambda: self.presses.append("go"), name="go"))


def opened(robot, text, **how):
    robot.app.push(Form(robot.app, Entry(text, **how)))
    robot.wait()
    return robot.app.scene.entry


@pytest.mark.parametrize(
    ("text", "inputs", "result"),
    [
        ("Popscu", [K_LEFT, K_LEFT, K_LEFT, "e"], "Popescu"),
        ("Popscu", [K_LEFT, "e"], "Popsceu"),
        ("opescu", [K_HOME, "P", K_END, "!"], "Popescu!"),
        ("Poppescu", [K_HOME, K_RIGHT, K_RIGHT, K_DELETE], "Popescu"),
        ("Pop Ana", [(K_LEFT, KMOD_SHIFT | KMOD_CTRL), "Dan"], "Pop Dan"),
        ("Pop Ana", [(K_BACKSPACE, KMOD_CTRL)], "Pop "),
        ("Pop Ana", [(K_HOME, KMOD_SHIFT), K_RIGHT, "!"], "Pop Ana!"),
        ("Pop Ana", [(pygame.K_a, KMOD_CTRL), "Ion"], "Ion"),
        ("Pop Ana", [(pygame.K_a, KMOD_CTRL), K_BACKSPACE, K_BACKSPACE, " "], ""),
        ("S", ["\u0326"], "Ș"),
    ],
)
def test_keys_edit_at_the_caret(robot, text, inputs, result):
    entry = opened(robot, text)
    for each in inputs:
        robot.type(each) if isinstance(each, str) else robot.key(*each if isinstance(each, tuple) else [each])
    assert entry.text == result


def test_a_click_sets_the_caret_a_drag_selects_and_a_double_click_takes_a_word(robot):
    entry, box = opened(robot, "Pop Ana"), robot.part("name").box
    after_pop = box.x + 14 + robot.app.canvas.text_width("Pop", 23), box.centery
    robot.click(after_pop)
    robot.type("a")
    assert entry.text == "Popa Ana"
    robot.wait()
    robot.drag((box.x + 4, box.centery), after_pop)
    assert entry.selected == "Pop"
    robot.wait()
    robot.click(after_pop)
    robot.click(after_pop)
    assert entry.selected == "Popa"


def test_the_selection_is_cut_and_pasted(robot, monkeypatch):
    clipboard = []
    monkeypatch.setattr(pygame.scrap, "put_text", clipboard.append)
    monkeypatch.setattr(pygame.scrap, "get_text", clipboard.pop)
    entry = opened(robot, "AnaPop")
    for key, modifiers in [
        *[(K_LEFT, KMOD_SHIFT)] * 3,
        (pygame.K_x, KMOD_CTRL),
        (K_HOME, 0),
        (pygame.K_v, KMOD_CTRL),
    ]:
        robot.key(key, modifiers)
    assert entry.text == "PopAna"


def test_letters_reach_the_field_from_a_button_but_a_space_presses_it(robot):
    entry = opened(robot, "An")
    robot.key(pygame.K_TAB)
    robot.key(pygame.K_SPACE)
    robot.send(Event(pygame.TEXTINPUT, text=" "))
    robot.type("a")
    robot.key(pygame.K_RETURN)
    assert (entry.text, robot.app.scene.presses) == ("Ana", ["go", "enter"])


def test_a_text_wider_than_its_field_slides_to_keep_the_caret_in_sight(robot):
    entry, canvas = opened(robot, "W" * 40, limit=40), robot.app.canvas
    assert robot.part("name").place_at(canvas, canvas.box.right) == entry.caret == 40
    robot.key(K_HOME)
    assert robot.part("name").place_at(canvas, 0) == entry.caret == 0


@settings(max_examples=200, derandomize=True, deadline=None)
@given(
    st.lists(
        st.one_of(st.text("aȘ \u0301\n", max_size=5), st.tuples(st.sampled_from([-1, 1]), st.booleans()))
    )
)
def test_typing_keeps_to_the_limit_and_never_loses_what_follows_the_caret(inputs):
    entry = Entry("Pop Ana", limit=10)
    for each in inputs:
        if isinstance(each, str):
            after = entry.text[entry.span[1] :]
            entry.type(each)
            assert entry.text.endswith(after)
        else:
            entry.step(each[0], selects=each[1])
        assert 0 <= entry.span[0] <= entry.span[1] <= len(entry.text) <= 10
