// Generator: a number up to SIZE.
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
    std::printf("%lld\n", up_to(size));
}
