from tabinet.play.sitting import Player, Sitting
from tabinet.rules import Rules
from tests.storage.support import write_record
from tests.ui.games.support import drop


def test_its_answers_go_to_who_is_playing_and_only_the_first_time(robot, tmp_path):
    store, path = robot.app.store, tmp_path / "game.json"
    chairs = (Player("Ana", profile="ana-at-home"), Player(level="easy"))
    write_record(path, Sitting.start(chairs, Rules(highest=5), number=3))
    ion = store.profiles.create("Ion")
    answers = []
    for _time in range(2):
        drop(robot, path)
        robot.play_deal()
        answers.append(store.attempts(ion.id))
    assert answers[0] == answers[1] != ()
    assert [each.game.repeated for each in store.games.results(ion.id)] == [True, False]
    assert (store.attempts("ana-at-home"), store.games.results("ana-at-home")) == ((), [])
