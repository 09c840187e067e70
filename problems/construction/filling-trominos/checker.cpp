// Checker: accepts any board on which each connected group of equal letters is an L-tromino.
#include "toolkit.hpp"
#include "answers.hpp"
#include "grids.hpp"

using namespace toolkit;

void read_tiling(Reader& from, long long n, long long m) {
    from.require(from.take("YES"), "expected YES or NO");
    Grid board = read_grid(from, n, m, kUppercase);
    std::vector<GridCell> group;
    for (long long row = 0; row < n; ++row) {
        for (long long column = 0; column < m; ++column) {
            const char letter = board[row][column];
            if (letter == '.') continue;
            const auto visit = [&](long long y, long long x) {
                if (y < 0 || y >= n || x < 0 || x >= m || board[y][x] != letter) return;
                board[y][x] = '.';
                group.emplace_back(y, x);
            };
            group.clear();
            visit(row, column);
            bool tall = false;
            bool wide = false;
            for (std::size_t done = 0; done < group.size(); ++done) {
                const auto [y, x] = group[done];
                tall = tall || y != row;
                wide = wide || x != column;
                for (const int step : {-1, 1}) {
                    visit(y + step, x);
                    visit(y, x + step);
                }
            }
            if (group.size() == 3 && tall && wide) continue;
            from.fail("the piece in row " + std::to_string(row + 1) + ", column " +
                      std::to_string(column + 1) + " is not an L-tromino");
        }
    }
}

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        for (long long tests = input.integer("t"); tests > 0; --tests) {
            const long long n = input.integer("n");
            const long long m = input.integer("m");
            check_witness(answer, output, "NO", [&](Reader& from) { read_tiling(from, n, m); });
        }
    });
}
