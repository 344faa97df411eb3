"""Every scene as a picture. Each module in `tours` walks through some, and yields a name at each."""
