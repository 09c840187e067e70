// A matrix and its transpose have the same rank, so this eliminates among 30 bitsets. O(30 n).
#include <bits/stdc++.h>
using namespace std;

bitset<200'000> columns[30];

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    for (int i = 0; i < n; ++i) {
        for (int bit = 0; bit < 30; ++bit) columns[bit][i] = x[i] >> bit & 1;
    }
    int results = 1;
    for (int bit = 0; bit < 30; ++bit) {
        if (columns[bit].none()) continue;
        results *= 2;
        int pivot = 0;
        while (!columns[bit][pivot]) ++pivot;
        for (int later = bit + 1; later < 30; ++later) {
            if (columns[later][pivot]) columns[later] ^= columns[bit];
        }
    }
    cout << results << '\n';
}
