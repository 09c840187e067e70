// The elements that end above a value v are the suffix that gains most by going from v to v + 1.
// Halving the range of values finds them all. O(n log x).
#include <bits/stdc++.h>
using namespace std;

vector<int> x;

long long cost(int first, int last, int low, int high) {
    if (first == last) return 0;
    if (low == high) {
        long long moves = 0;
        for (int i = first; i < last; ++i) moves += abs(x[i] - low);
        return moves;
    }
    const int middle = (low + high) / 2;
    int cut = last;
    for (int i = last - 1, gain = 0, best = 0; i >= first; --i) {
        gain += x[i] > middle ? 1 : -1;
        if (gain > best) best = gain, cut = i;
    }
    return cost(first, cut, low, middle) + cost(cut, last, middle + 1, high);
}

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    x.resize(n);
    for (int& value : x) cin >> value;
    cout << cost(0, n, 1, 1'000'000'000) << '\n';
}
