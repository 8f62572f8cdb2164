"""A designer's map as one painted picture, with its cities, starts and their names."""

from PySide6.QtCore import QBuffer, QPointF, QSize
from PySide6.QtGui import QImage, QImageWriter

from rexqt.core.worldmap import WorldMap
from rexqt.ui.art import smooth_painter
from rexqt.ui.canvas.layer import draw_centred
from rexqt.ui.counters import counter_image, label_image
from rexqt.ui.ground import picture
from rexqt.ui.terrain.chart import Chart
from rexqt.ui.terrain.painting import SMALLEST_TILE, paint_whole
from rexqt.ui.towns import ground_of_map, towns_of

LARGEST_TILE, LONGEST_EDGE = 32, 4096
"""In pixels."""
_SMALLEST_TOWN, _SMALLEST_NAMED, _NAME_SIZE = 8, 20, 11


def poster(world: WorldMap, room: QSize, ratio: float = 1) -> QImage:
    """As large as fits in `room`. Names grow by `ratio`."""
    grid, (width, height) = world.grid, world.grid.extent
    ground, towns = ground_of_map(world), towns_of(world)

    scale = min(room.width() / width, room.height() / height)
    size = QSize(max(1, round(width * scale)), max(1, round(height * scale)))
    image = picture(ground, size) if scale < SMALLEST_TILE else paint_whole(Chart(ground, towns), scale, size)
    places = [(QPointF(*grid.centre(tile)) * scale, town) for tile, town in towns.items()]
    with smooth_painter(image) as painter:
        for place, town in places:
            draw_centred(painter, place, counter_image(town, max(round(scale), _SMALLEST_TOWN)))
        for place, town in places:
            if town.label and scale >= _SMALLEST_NAMED:
                tag = label_image(town.label, town.livery, round(_NAME_SIZE * ratio))
                left = max(0, min(place.x() - tag.width() / 2, image.width() - tag.width()))
                top = min(place.y() + scale / 2, image.height() - tag.height())
                painter.drawImage(round(left), round(top), tag)
    return image


def poster_file(world: WorldMap, form: str = "png") -> bytes:
    """A PNG or BMP, with a whole number of pixels to a tile."""
    width, height = world.grid.extent
    scale = min(LARGEST_TILE, LONGEST_EDGE // max(width, height))
    file = QBuffer()
    QImageWriter(file, form.encode()).write(poster(world, QSize(round(width * scale), round(height * scale))))
    return bytes(file.data().data())
