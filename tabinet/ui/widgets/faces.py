from tabinet.ui.parts.faces import draw_face as draw_face
from tabinet.ui.parts.faces import draw_side as draw_side
from tabinet.ui.parts.faces import draw_side_sign as draw_side_sign
from tabinet.ui.parts.faces import picture_of as picture_of
