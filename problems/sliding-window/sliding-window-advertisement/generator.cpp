// Generator: SIZE is n. Random heights give narrow rectangles; slopes and hills give wide ones.
#include "toolkit.hpp"
#include "fixed_windows.hpp"

using namespace toolkit;

// Up to six hills whose sides fall like 1 / distance, so rectangles of all widths nearly tie.
Integers hills(Random& random, long long count, long long low, long long high) {
    Integers heights;
    for (const long long width : random.partition(count, std::min(count / 8 + 1, 6LL))) {
        const long long peak = random.integer(0, width - 1);
        const long long area = random.integer(high / 2, high - low - 100);
        for (long long i = 0; i < width; ++i) {
            heights.push_back(low + area / (std::abs(i - peak) + 1) + random.integer(0, 100));
        }
    }
    return heights;
}

long long below_a_hill(Random& random, long long size) {
    return random.integer(size / 20 + 1, size / 5 + 1);
}

int main(int argc, char** argv) {
    return generate_windows(argc, argv, 1,
                            Shape{"hills", with_maker(window_writer(1, below_a_hill), hills)});
}
