from tabinet.ui.parts.dialog import Answer as Answer
from tabinet.ui.parts.dialog import Dialog as Dialog
