// Halves a range that holds more subsets than sums, until it is short enough to list.
// O(n 2^(n/2)).
#include <bits/stdc++.h>
using namespace std;

const int BITS = 20, MASK = (1 << BITS) - 1;

// Each entry is a sum, followed by the BITS bits of its subset.
vector<long long> sorted_subsets(span<const long long> values) {
    vector<long long> all{0};
    for (size_t i = 0; i < values.size(); ++i) {
        vector<long long> with = all, both(2 * all.size());
        for (long long& entry : with) entry += values[i] << BITS | 1 << i;
        merge(all.begin(), all.end(), with.begin(), with.end(), both.begin());
        all.swap(both);
    }
    return all;
}

int main() {
    int n;
    cin >> n;
    vector<long long> x(n);
    for (long long& value : x) cin >> value;
    const auto a = sorted_subsets(span(x).first(n / 2)), b = sorted_subsets(span(x).subspan(n / 2));
    const auto sum = [&](long long i, long long j) { return (a[i] >> BITS) + (b[j] >> BITS); };
    long long low = 0, high = accumulate(x.begin(), x.end(), 1LL), below_low = 0;
    while (high - low > 1 << BITS) {
        const long long middle = (low + high) / 2;
        long long below = 0;
        for (long long i = 0, j = ssize(b) - 1; i < ssize(a) && j >= 0;) {
            const long long fits = sum(i, j) < middle;
            below += fits * (j + 1);
            i += fits;
            j += fits - 1;
        }
        if (below - below_low > middle - low) {
            high = middle;
        } else {
            low = middle, below_low = below;
        }
    }
    vector<long long> owner(high - low, -1);
    for (long long i = 0, start = ssize(b); i < ssize(a); ++i) {
        while (start > 0 && sum(i, start - 1) >= low) --start;
        for (long long j = start; j < ssize(b) && sum(i, j) < high; ++j) {
            const long long subset = (b[j] & MASK) << n / 2 | (a[i] & MASK);
            const long long other = exchange(owner[sum(i, j) - low], subset);
            if (other < 0) continue;
            for (const uint64_t part : {subset & ~other, other & ~subset}) {
                cout << popcount(part) << '\n';
                for (int bit = 0; bit < n; ++bit)
                    if (part >> bit & 1) cout << x[bit] << ' ';
                cout << '\n';
            }
            return 0;
        }
    }
}
