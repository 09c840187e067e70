// Generator: SIZE is n. Segments lie on odd lines and end at even places, so no end is on another.
#include "toolkit.hpp"

using namespace toolkit;

constexpr long long kHalf = 500'000;

// Each direction uses `lines` lines within 2 * reach of the origin, and about half of the segments.
// With `spanning`, the segments of each line reach both edges.
void write_roads(Random& random, long long size, long long reach, long long lines, bool spanning) {
    std::vector<Integers> roads;
    const long long horizontals = spanning || size > 100 ? size / 2 : random.integer(0, size);
    for (const bool horizontal : {true, false}) {
        const long long count = horizontal ? horizontals : size - horizontals;
        if (count == 0) continue;
        const long long used = std::min(lines, count);
        const Integers places = random.distinct(used, -reach, reach - 1);
        const Integers shares = random.partition(count, used);
        for (long long i = 0; i < used; ++i) {
            Integers ends = random.distinct(2 * shares[i], -reach, reach);
            std::sort(ends.begin(), ends.end());
            if (spanning) ends.front() = -reach, ends.back() = reach;
            const long long line = 2 * places[i] + 1;
            for (long long j = 0; j < shares[i]; ++j) {
                const long long from = 2 * ends[2 * j], to = 2 * ends[2 * j + 1];
                roads.push_back(horizontal ? Integers{from, line, to, line}
                                           : Integers{line, from, line, to});
            }
        }
    }
    random.shuffle(roads);
    print_line(size);
    for (const Integers& road : roads) print_line(road);
}

int main(int argc, char** argv) {
    return generate(
        argc, argv,
        {{"random",
          [](Random& random, long long size) { write_roads(random, size, size, size, false); }},
         {"wide",
          [](Random& random, long long size) { write_roads(random, size, kHalf, size, false); }},
         {"grid",
          [](Random& random, long long size) { write_roads(random, size, kHalf, size, true); }},
         {"shared-lines", [](Random& random, long long size) {
              write_roads(random, size, size, size / 8 + 1, false);
          }}});
}
