"""What screens are built from: layout boxes and the parts in them. They know nothing of the app."""

from tabinet.ui.parts.boxes import At, Column, Grid, Header, Panel, Pin, Row, Space, Stack, marked
from tabinet.ui.parts.buttons import Button, Link, Look, Pressable, RoundButton, Tile
from tabinet.ui.parts.dialog import Answer, Dialog, overlay
from tabinet.ui.parts.entry import Entry
from tabinet.ui.parts.groups import Group, ReadAs, detailed
from tabinet.ui.parts.inputs import Checkbox, Keypad, Switch, choices, stepper
from tabinet.ui.parts.messages import Bubble, ProgressBar, nothing_yet
from tabinet.ui.parts.paging import Bookmark, PagedGrid
from tabinet.ui.parts.part import Action, Content, Part, State, Touch
from tabinet.ui.parts.pictures import Area, Badge, Cards, Drawing, Face, Icon, Picture, SideFaces
from tabinet.ui.parts.text import Labelled, Name, Text, tag
from tabinet.ui.parts.text_field import TextField
