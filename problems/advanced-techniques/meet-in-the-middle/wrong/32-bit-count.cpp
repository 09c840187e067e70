// Counts the subsets in 32 bits.
#include <bits/stdc++.h>
using namespace std;

// Reads `count` values and returns the sums of their subsets in increasing order.
vector<long long> read_sums(int count) {
    vector<long long> sums = {0};
    while (count--) {
        int value;
        cin >> value;
        const int size = sums.size();
        for (int i = 0; i < size; ++i) sums.push_back(sums[i] + value);
        inplace_merge(sums.begin(), sums.begin() + size, sums.end());
    }
    return sums;
}

int main() {
    int n, x;
    cin >> n >> x;
    const auto left = read_sums(n / 2);
    const auto right = read_sums(n - n / 2);
    unsigned ways = 0;
    int smaller = right.size(), at_most = right.size();
    for (const auto sum : left) {
        while (at_most > 0 && right[at_most - 1] > x - sum) --at_most;
        while (smaller > 0 && right[smaller - 1] >= x - sum) --smaller;
        ways += at_most - smaller;
    }
    cout << ways << '\n';
}
