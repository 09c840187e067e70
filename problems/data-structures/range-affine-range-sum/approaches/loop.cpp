// Too slow: fast input and one tight loop over each range are still O(NQ).
#include "fast_io.hpp"

constexpr unsigned long long kModulus = 998'244'353;

int main() {
    rt::FastReader in;
    int n, queries, type, begin, end;
    in >> n >> queries;
    std::vector<unsigned> values = in.read_vector<unsigned>(n);
    while (queries-- > 0) {
        unsigned long long scale = 1, shift = 0, sum = 0;
        in >> type >> begin >> end;
        if (type == 0) in >> scale >> shift;
        for (int i = begin; i < end; ++i) sum += values[i] = (scale * values[i] + shift) % kModulus;
        if (type == 1) std::printf("%llu\n", sum % kModulus);
    }
}
