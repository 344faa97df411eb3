def pytest_itemcollected(item):
    """CI runs the tests of a real window beside the others."""
    if hasattr(item.module, "virtual_screen"):
        item.add_marker("window")
