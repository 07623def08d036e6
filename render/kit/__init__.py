"""The drawing kit that gives all games one look.

| Module | Has |
|---|---|
| `palette` | colours, seat colours, `mix`, `lighten`, `darken`, `fade` |
| `shapes` | outlines: `box`, `circle`, `star`, SVG `path` and more |
| `canvas` | `Canvas`, which paints shapes with smooth edges, gradients, shadows and glows |
| `cache` | `@sprite`, `@assembly` and `@painting`, which keep what a function drew |
| `compose` | `put`, `put_row`, `put_column`, `stack`: a picture out of sprites |
| `fonts`, `text` | the type scale; `label`, `paragraph` and `write` |
| `glyphs`, `pixels` | what those are built on: cached letters, and quick ways to paste and unpack |
| `names` | a player's name as the font can draw it |
| `furniture` | backdrops, panels, pills, seat badges, name plates, banners |

Painting is slow and pasting is quick, so paint each piece once under `@sprite` and build a picture by pasting:

    @sprite
    def coin(size: int) -> Image:
        canvas = Canvas(size, size, units=100)
        canvas.fill(circle(50, 50, 46), Linear(GOLD, darken(GOLD, 0.4)), outline=INK, width=3)
        return canvas.finish()

    picture = backdrop(WIDTH, 400).copy()
    put(picture, coin(96), (WIDTH / 2, 200), "mm")
    write(picture, "Your turn", (WIDTH / 2, 300), HEADING, GOLD, anchor="mm")

An opaque (RGB) sprite is pasted three times as fast as a sheer one. So paint all that never changes (ground,
panels, captions) into one cached RGB layer, copy that, and keep sheer sprites small. Each copy of a large image
costs about as much as all its sprites, so draw on the final picture where you can.
"""
