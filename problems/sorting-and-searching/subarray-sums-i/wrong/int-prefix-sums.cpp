// Keeps the prefix sums in 32 bits.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, x;
    cin >> n >> x;
    vector<int> a(n);
    for (int& value : a) cin >> value;
    set<unsigned> seen;
    unsigned prefix = 0, matches = 0;
    for (const int value : a) {
        seen.insert(prefix);
        prefix += value;
        matches += seen.count(prefix - x);
    }
    cout << matches << '\n';
}
