## Games, moves and positions

game_tiles = 2048
game_bricks = bricks
direction_left = left
direction_right = right
direction_up = up
direction_down = down
column_number = column { $column }
largest_tile = largest tile { $tile }
bricks_left = { $count } { $count ->
        [one] brick
       *[other] bricks
    } left
caption_start = start: { $state }
caption_slide = move { $number }, { $mv }: { $state }
caption_drop = marble { $number }, { $mv }: { $state }

## Why a puzzle or a move is refused

error_size = a side of { $found } is outside the limit of 1 to { $limit }
error_not_square = a 2048 board is square, but this one is { $width } by { $height }
error_row_length = the row has { $found } { $found ->
        [one] number
       *[other] numbers
    }, expected { $expected }
error_no_such_cell = row { $row }, column { $column } is outside the puzzle
error_not_a_tile = { $found } is not a tile: expected 0 or a power of two
error_sum_too_large = with { $found } the tiles sum past the limit: the sum must be under 2^29 ({ $limit })
error_not_a_brick = { $found } is not a brick: expected 0 to { $limit }
error_no_such_column = there is no column { $column }: the wall has columns 1 to { $width }
error_too_many_moves = { $found } moves is over the limit of { $limit }
error_no_level = no { $width } by { $height } puzzle was found that takes exactly { $moves } { $moves ->
        [one] move
       *[other] moves
    }
error_slide_on_wall = `{ $word }` is a 2048 move, but this is a wall: give a column number
error_drop_on_board = `{ $word }` is a column, but this is a 2048 board: give left, right, up or down
error_recipe_tile = the value { $found } is not a power of two from 1 to { $limit }
error_recipe_brick = the value { $found } is not a brick from 1 to { $limit }
error_recipe_range = the lowest value, { $low }, is above the highest, { $high }
