## Games, moves and positions

game_tiles = 2048
game_bricks = 벽돌 깨기
direction_left = 왼쪽
direction_right = 오른쪽
direction_up = 위
direction_down = 아래
column_number = { $column }열
largest_tile = 가장 큰 블록 { $tile }
bricks_left = 남은 벽돌 { $count }개
caption_start = 시작: { $state }
caption_slide = { $number }번째 이동, { $mv }: { $state }
caption_drop = { $number }번째 구슬, { $mv }: { $state }

## Why a puzzle or a move is refused

error_size = 한 변의 길이는 1부터 { $limit }까지인데 { $found }입니다
error_not_square = 2048 보드는 정사각형이어야 하는데 가로 { $width }, 세로 { $height }입니다
error_row_length = 이 행에는 숫자가 { $expected }개 있어야 하는데 { $found }개 있습니다
error_no_such_cell = { $row }행 { $column }열은 퍼즐 밖입니다
error_not_a_tile = { PARTICLE($found, "은") } 블록이 될 수 없습니다. 0이나 2의 거듭제곱이어야 합니다
error_sum_too_large = { PARTICLE($found, "을") } 더하면 블록의 합이 한도를 넘습니다. 합은 2^29({ $limit })보다 작아야 합니다
error_not_a_brick = { PARTICLE($found, "은") } 벽돌이 될 수 없습니다. 0부터 { $limit }까지여야 합니다
error_no_such_column = { $column }열은 없습니다. 여기에는 1열부터 { $width }열까지 있습니다
error_too_many_moves = 이동은 최대 { $limit }번인데 { $found }번입니다
error_no_level = 가로 { $width }, 세로 { $height }에서는 꼭 { $moves }번 만에 풀리는 퍼즐을 찾지 못했습니다
error_slide_on_wall = `{ $word }`: 2048의 이동인데 이 퍼즐은 벽돌 깨기입니다. 열 번호를 적어 주세요
error_drop_on_board = `{ $word }`: 열 번호인데 이 퍼즐은 2048입니다. left, right, up, down 중에서 적어 주세요
error_recipe_tile = { PARTICLE($found, "은") } 1부터 { $limit }까지의 2의 거듭제곱이 아닙니다
error_recipe_brick = { PARTICLE($found, "은") } 1부터 { $limit }까지의 벽돌이 아닙니다
error_recipe_range = 가장 작은 값 { PARTICLE($low, "이") } 가장 큰 값 { $high }보다 큽니다
