// Wrong: every input number fits 32 bits, but the sums do not.
#include "fast_io.hpp"
#include "fenwick.hpp"

int main() {
    rt::FastReader in;
    int n, queries, type, first, second;
    in >> n >> queries;
    rt::Fenwick<unsigned> tree(in.read_vector<unsigned>(n));
    while (queries-- > 0) {
        in >> type >> first >> second;
        if (type == 0) tree.add(first, second);
        if (type == 1) std::printf("%u\n", tree.sum(first, second));
    }
}
