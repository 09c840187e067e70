// Follows the jumps once round the circle from every start. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    long long k;
    cin >> n >> k;
    vector<long long> x(n);
    for (auto& value : x) cin >> value;
    vector<int> jump(n);
    long long room = k;
    for (int i = 0, length = 0; i < n; room += x[i++], --length) {
        while (length < n && x[(i + length) % n] <= room) room -= x[(i + length++) % n];
        jump[i] = length;
    }
    int best = n;
    for (int start = 0; start < n; ++start) {
        int arcs = 0;
        for (int i = start; i < start + n; i += jump[i % n]) ++arcs;
        best = min(best, arcs);
    }
    cout << best << '\n';
}
