// Two numbers from the seed.
#include <cstdio>
#include <cstdlib>

int main(int argc, char** argv) {
    const long seed = argc > 1 ? std::strtol(argv[1], nullptr, 10) : 1;
    std::printf("%ld %ld\n", seed % 1000, seed % 777);
}
