// Offline: halves the list of queries, and within each part merges the stretches of the array that
// no query of the part tells apart. O(N + Q log Q).
#include <cstdint>
#include <vector>

#include "fast_io.hpp"

constexpr std::uint64_t kModulus = 998'244'353;
constexpr int kSmallBatch = 16;

struct Query {
    int type, begin, end;
    std::uint32_t scale, shift;
};

// A stretch of the array, and the map that it has received since it was formed.
struct Piece {
    std::uint32_t length = 0, sum = 0, scale = 1, shift = 0;

    void apply(std::uint64_t b, std::uint64_t c) {
        sum = (b * sum + c * length) % kModulus;
        scale = b * scale % kModulus;
        shift = (b * shift + c) % kModulus;
    }
};

void run_one(std::vector<Piece>& pieces, const Query& query, rt::FastWriter& out) {
    std::uint64_t total = 0;
    for (int i = query.begin; i < query.end; ++i) {
        if (query.type == 0) pieces[i].apply(query.scale, query.shift);
        total += pieces[i].sum;
    }
    if (query.type == 1) out.line(total % kModulus);
}

// The ends of the queries count pieces. They are rewritten to count the merged ones.
void run_batch(std::vector<Piece>& pieces, Query* first, Query* last, rt::FastWriter& out) {
    std::vector<int> group(pieces.size() + 1);  // marks the cuts, then counts them
    for (Query* query = first; query != last; ++query) group[query->begin] = group[query->end] = 1;
    for (std::size_t i = 1; i < group.size(); ++i) group[i] += group[i - 1];
    std::vector<Piece> merged(group.back() + 1);
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        Piece& whole = merged[group[i]];
        whole.length += pieces[i].length;
        whole.sum = (whole.sum + pieces[i].sum) % kModulus;
    }
    for (Query* query = first; query != last; ++query) {
        query->begin = group[query->begin];
        query->end = group[query->end];
    }

    if (last - first <= kSmallBatch) {
        for (Query* query = first; query != last; ++query) run_one(merged, *query, out);
    } else {
        Query* middle = first + (last - first) / 2;
        run_batch(merged, first, middle, out);
        run_batch(merged, middle, last, out);
    }
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        pieces[i].apply(merged[group[i]].scale, merged[group[i]].shift);
    }
}

int main() {
    rt::FastReader in;
    std::vector<Piece> elements(in.read());
    std::vector<Query> queries(in.read());
    for (Piece& element : elements) element = {1, in.read<std::uint32_t>()};
    for (Query& query : queries) {
        in >> query.type >> query.begin >> query.end;
        if (query.type == 0) in >> query.scale >> query.shift;
    }
    rt::FastWriter out;
    run_batch(elements, queries.data(), queries.data() + queries.size(), out);
}
