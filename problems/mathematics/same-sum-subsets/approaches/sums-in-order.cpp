// Merges the sums of the two halves in increasing order, until one repeats. O(n 2^n) at worst.
#include <bits/stdc++.h>
using namespace std;

vector<long long> x;

// The sum and bitmask of each subset of the numbers from `first` up to `last`, sorted.
vector<pair<long long, long long>> subsets(int first, int last) {
    vector<pair<long long, long long>> all{{0, 0}};
    for (int i = first; i < last; ++i) {
        const int size = all.size();
        for (int j = 0; j < size; ++j)
            all.emplace_back(all[j].first + x[i], all[j].second | 1LL << i);
        inplace_merge(all.begin(), all.begin() + size, all.end());
    }
    return all;
}

void print(long long mask) {
    cout << __builtin_popcountll(mask) << '\n';
    for (size_t i = 0; i < x.size(); ++i) {
        if (mask >> i & 1) cout << x[i] << ' ';
    }
    cout << '\n';
}

int main() {
    int n;
    cin >> n;
    x.resize(n);
    for (long long& value : x) cin >> value;
    const auto low = subsets(0, n / 2), high = subsets(n / 2, n);
    using Entry = tuple<long long, size_t, size_t>;  // a sum, and its places in low and high
    priority_queue<Entry, vector<Entry>, greater<>> heap;
    for (size_t i = 0; i < low.size(); ++i) heap.emplace(low[i].first, i, 0);
    for (long long last_sum = -1, last_mask = 0; !heap.empty();) {
        const auto [sum, i, j] = heap.top();
        heap.pop();
        const long long mask = low[i].second | high[j].second;
        if (sum == last_sum) {
            print(mask & ~last_mask);
            print(last_mask & ~mask);
            break;
        }
        last_sum = sum;
        last_mask = mask;
        if (j + 1 < high.size()) heap.emplace(low[i].first + high[j + 1].first, i, j + 1);
    }
}
