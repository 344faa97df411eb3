from tabinet.ui.parts.focus import ARROWS as ARROWS
from tabinet.ui.parts.focus import ENTER_KEYS as ENTER_KEYS
from tabinet.ui.parts.focus import draw_focus as draw_focus
from tabinet.ui.parts.focus import neighbour as neighbour
