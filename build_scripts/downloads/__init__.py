"""Makes what players download: executables, the installer, the .deb, the app and the wheel."""
