#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>
#include <set>
#include <string>
#include <vector>

#include "fenwick.hpp"
#include "lazy_segment_tree.hpp"
#include "modint.hpp"
#include "random.hpp"
#include "sparse_table.hpp"
#include "union_find.hpp"

namespace {

using toolkit::Integers;
using toolkit::Random;

TEST(Fenwick, SumsMatchAnArray) {
    Random random(1);
    for (int n = 1; n <= 40; ++n) {
        Integers values = random.integers(n, -1'000'000'000'000, 1'000'000'000'000);
        rt::Fenwick tree(values);
        for (int round = 0; round < 100; ++round) {
            const int index = random.integer(0, n - 1);
            const long long amount = random.integer(-1000, 1000);
            tree.add(index, amount);
            values[index] += amount;
            const auto [begin, end] = random.range(n);
            ASSERT_EQ(tree.sum(begin, end),
                      std::accumulate(values.begin() + begin, values.begin() + end, 0LL));
            ASSERT_EQ(tree.sum(end, end), 0);
        }
    }
}

TEST(Fenwick, KthMatchesASortedList) {
    Random random(2);
    for (int n = 0; n <= 70; ++n) {
        rt::Fenwick<int> tree(n);
        std::vector<int> items;
        for (int index = 0; index < n; ++index) {
            const int copies = random.integer(0, 2);
            tree.add(index, copies);
            items.insert(items.end(), copies, index);
        }
        for (int rank = 0; rank < std::ssize(items); ++rank) ASSERT_EQ(tree.kth(rank), items[rank]);
        ASSERT_EQ(tree.kth(tree.prefix(n)), n);
    }
}

TEST(UnionFind, MatchesRelabelling) {
    Random random(3);
    EXPECT_EQ(rt::UnionFind(0).set_count(), 0);
    for (int n = 1; n <= 40; ++n) {
        rt::UnionFind sets(n);
        Integers label = random.permutation(n);
        for (int round = 0; round < 2 * n; ++round) {
            const int one = random.integer(0, n - 1);
            const int other = random.integer(0, n - 1);
            const long long kept = label[one];
            const long long dropped = label[other];
            ASSERT_EQ(sets.connected(one, other), kept == dropped);
            ASSERT_EQ(sets.unite(one, other), kept != dropped);
            std::replace(label.begin(), label.end(), dropped, kept);
            ASSERT_EQ(sets.size_of(other), std::count(label.begin(), label.end(), kept));
            ASSERT_EQ(sets.set_count(), std::ssize(std::set(label.begin(), label.end())));
        }
    }
}

TEST(SparseTable, MatchesAScanOfEveryRange) {
    Random random(4);
    for (int n = 0; n <= 40; ++n) {
        const Integers values = random.integers(n, -30, 30);
        const rt::SparseTable least(values);
        const rt::SparseTable common(values, [](long long a, long long b) { return a & b; });
        for (int begin = 0; begin < n; ++begin) {
            long long minimum = values[begin];
            long long bits = values[begin];
            for (int end = begin + 1; end <= n; ++end) {
                minimum = std::min(minimum, values[end - 1]);
                bits &= values[end - 1];
                ASSERT_EQ(least.query(begin, end), minimum);
                ASSERT_EQ(common.query(begin, end), bits);
            }
        }
    }
}

// Updates that do not commute.
struct AffineSum {
    using Value = rt::Mod998244353;
    struct Update {
        Value scale = 1;
        Value shift = 0;
    };
    static Value combine(Value left, Value right) { return left + right; }
    static Value apply(Update map, Value sum, int length) {
        return map.scale * sum + map.shift * length;
    }
    static Update compose(Update later, Update earlier) {
        return {later.scale * earlier.scale, later.scale * earlier.shift + later.shift};
    }
};

// Values that do not commute.
struct PaintedText {
    using Value = std::string;
    using Update = char;
    static Value combine(const Value& left, const Value& right) { return left + right; }
    static Value apply(Update paint, const Value& text, int length) {
        return paint == 0 ? text : Value(length, paint);
    }
    static Update compose(Update later, Update earlier) { return later == 0 ? earlier : later; }
};

// Value{} is not neutral here.
struct AddMinimum {
    using Value = long long;
    using Update = long long;
    static Value combine(Value left, Value right) { return std::min(left, right); }
    static Value apply(Update add, Value least, int /*length*/) { return least + add; }
    static Update compose(Update later, Update earlier) { return later + earlier; }
};

template <class Rules, class Draw>
void check_lazy_tree(const typename Rules::Value& initial, Draw draw_update) {
    Random random(5);
    for (int n = 1; n <= 35; ++n) {
        std::vector values(n, initial);
        for (auto& value : values) value = Rules::apply(draw_update(random), value, 1);
        rt::LazySegmentTree<Rules> tree(values);
        for (int round = 0; round < 150; ++round) {
            const auto [begin, end] = random.range(n);
            if (random.one_in(2)) {
                const auto change = draw_update(random);
                tree.update(begin, end, change);
                tree.update(end, end, change);
                for (int i = begin; i < end; ++i) values[i] = Rules::apply(change, values[i], 1);
            } else {
                ASSERT_TRUE(tree.query(begin, end) ==
                            std::accumulate(values.begin() + begin + 1, values.begin() + end,
                                            values[begin], Rules::combine))
                    << "n = " << n << ", round " << round;
            }
        }
    }
}

TEST(LazySegmentTree, ComposesUpdatesInOrder) {
    check_lazy_tree<AffineSum>(
        1, [](Random& random) { return AffineSum::Update{random.bits(), random.bits()}; });
}

TEST(LazySegmentTree, CombinesValuesInOrder) {
    check_lazy_tree<PaintedText>(
        "?", [](Random& random) { return static_cast<char>(random.integer('a', 'z')); });
}

TEST(LazySegmentTree, NeedsNoNeutralValue) {
    check_lazy_tree<AddMinimum>(1000, [](Random& random) { return random.integer(-9, 9); });
    rt::LazySegmentTree<AddMinimum> empty(Integers{});
    empty.update(0, 0, 1);
}

}  // namespace
