// Wrong: takes the range to include a[r], where there is one.
#include "fast_io.hpp"
#include "sparse_table.hpp"

int main() {
    rt::FastReader in;
    int n, queries, first, last;
    in >> n >> queries;
    const rt::SparseTable<int> minima(in.read_vector(n));
    while (queries-- > 0) {
        in >> first >> last;
        std::printf("%d\n", minima.query(first, last < n ? last + 1 : n));
    }
}
