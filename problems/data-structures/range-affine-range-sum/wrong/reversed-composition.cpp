// Wrong: composes two pending maps as if the later one came first.
#include "fast_io.hpp"
#include "lazy_segment_tree.hpp"

constexpr long long kModulus = 998'244'353;

struct Affine {
    long long b = 1, c = 0;
};

struct Rules {
    using Value = long long;
    using Update = Affine;
    static Affine compose(Affine later, Affine earlier) {
        return {earlier.b * later.b % kModulus, (earlier.b * later.c + earlier.c) % kModulus};
    }
    static Value apply(Affine map, Value sum, int length) {
        return (map.b * sum + map.c * length) % kModulus;
    }
    static Value combine(Value left, Value right) { return (left + right) % kModulus; }
};

int main() {
    rt::FastReader in;
    int n, queries, type, begin, end;
    in >> n >> queries;
    rt::LazySegmentTree<Rules> tree(in.read_vector<long long>(n));
    while (queries-- > 0) {
        in >> type >> begin >> end;
        if (type == 0) tree.update(begin, end, {in.read(), in.read()});
        if (type == 1) std::printf("%lld\n", tree.query(begin, end));
    }
}
