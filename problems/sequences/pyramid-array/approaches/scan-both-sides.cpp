// Counts the larger elements on each side of each element by a scan. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    long long moves = 0;
    for (auto at = x.begin(); at != x.end(); ++at) {
        const auto larger = [&](int value) { return value > *at; };
        moves += min(count_if(x.begin(), at, larger), count_if(at, x.end(), larger));
    }
    cout << moves << '\n';
}
