from collections.abc import Sequence


def picture(rows: Sequence[Sequence[int]]) -> str:
    """A board as SVG, in colours that suit a light notebook and a dark one."""
    height, width = len(rows), len(rows[0])
    pixels = 40 if max(height, width) <= 8 else 28
    tiles = "".join(
        f'<rect x="{40 * x + 4}" y="{40 * y + 4}" width="36" height="36" rx="5" fill="#f4e9d3"/>'
        f'<text x="{40 * x + 22}" y="{40 * y + 28}" fill="#33291a">{tile}</text>'
        for y, row in enumerate(rows) for x, tile in enumerate(row) if tile)
    return (f'<svg xmlns="http://www.w3.org/2000/svg" width="{pixels * width + 4}" '
            f'viewBox="0 0 {40 * width + 4} {40 * height + 4}" font-family="sans-serif" '
            'font-size="17" font-weight="600" text-anchor="middle">'
            f'<rect width="100%" height="100%" rx="8" fill="#5b4a36"/>{tiles}</svg>')
