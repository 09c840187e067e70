// Generator: SIZE values, either up to SIZE or near the upper bound.
#include <cstdint>
#include <cstdio>
#include <cstdlib>

int main(int /*argc*/, char** argv) {
    std::uint64_t state = std::strtoull(argv[1], nullptr, 10);
    const auto up_to = [&](long long most) {
        state = state * 6364136223846793005U + 1442695040888963407U;
        return static_cast<long long>(state >> 3) % most + 1;
    };
    const long long size = std::strtoll(argv[2], nullptr, 10);
    const bool large = argv[3][0] == 'l';
    std::printf("%lld\n", size);
    for (long long left = size; left > 0; --left) {
        std::printf("%lld%c", large ? 900'000'000 + up_to(1000) : up_to(size),
                    left > 1 ? ' ' : '\n');
    }
}
