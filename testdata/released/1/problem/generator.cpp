#include <cstdio>
#include <cstdlib>

int main(int, char** argv) {
    const long long size = std::strtoll(argv[2], nullptr, 10);
    std::printf("%lld %lld\n", size, 2 * size);
}
