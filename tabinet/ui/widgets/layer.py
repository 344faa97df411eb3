from tabinet.ui.parts.layer import Layer as Layer
