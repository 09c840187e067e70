// Generator: SIZE bounds n and m.
#include "toolkit.hpp"
#include "grid_walks.hpp"

using namespace toolkit;

auto map_of(Grid (*make)(Random&, long long rows, long long columns)) {
    return [make](Random& random, long long size) {
        const long long rows = map_side(random, size);
        const long long columns = map_side(random, size);
        print_map(make(random, rows, columns));
    };
}

// With three fifths floor there are rooms of every size.
Grid any_walls(Random& random, long long n, long long m) {
    return random_grid(random, n, m, "...##");
}

Grid no_walls(Random&, long long n, long long m) { return filled_grid(n, m, '.'); }

Grid chessboard(Random&, long long n, long long m) { return striped_grid(n, m, ".#"); }

Grid snake(Random&, long long n, long long m) { return snake_grid(n, m); }

// Winding corridors, cut into a few rooms.
Grid maze(Random& random, long long n, long long m) {
    return sprinkled(random, maze_grid(random, n, m), '#', 15);
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", map_of(any_walls)},
                     {"open", map_of(no_walls)},
                     {"chessboard", map_of(chessboard)},
                     {"snake", map_of(snake)},
                     {"maze", map_of(maze)}});
}
