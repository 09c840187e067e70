// Tries only the starts within the shortest jump. O(n), once the jumps are known.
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
    const int shortest = min_element(jump.begin(), jump.end()) - jump.begin();
    int best = n;
    for (int start = shortest + 1; start <= shortest + jump[shortest]; ++start) {
        int arcs = 0;
        for (int i = start; i < start + n; i += jump[i % n]) ++arcs;
        best = min(best, arcs);
    }
    cout << best << '\n';
}
