def press(robot, *names):
    """As a grown-up does, who answers the gate wherever it comes."""
    for name in names:
        robot.press(name)
        if type(robot.app.scene).__name__ == "GateScene":
            robot.pass_gate()
