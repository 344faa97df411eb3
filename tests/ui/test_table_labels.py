from build_scripts.gallery.tours.table import CROWD, before_a_tabla, in_progress


def test_cards_seats_and_the_score_have_labels_and_a_hidden_score_has_none(robot):
    robot.sit(in_progress(before_a_tabla(), CROWD[:2]))
    robot.pick("QH")
    queen, nine = robot.part("card:QH"), robot.part("card:9S")
    assert (queen.label, queen.role, queen.state) == ("queen of hearts, 13, 1 point", "card", "chosen")
    assert (nine.label, nine.state) == ("9 of spades", "")
    assert any(map(str.isdecimal, robot.part("scoreboard").label))
    robot.app.change_settings(running_score=False)
    assert not any(map(str.isdecimal, robot.part("scoreboard").label))
