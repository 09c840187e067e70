// Ukkonen's method: for each difference j - i of the prefix lengths, the longest prefix of the
// first word that so many edits can deal with. O((n + m) d) for a distance of d.
#include <bits/stdc++.h>
using namespace std;

int main() {
    string a, b;
    cin >> a >> b;
    const int n = a.size(), m = b.size(), zero = n + 1;
    vector<int> reach(n + m + 3, -1'000'000), next = reach;
    reach[zero] = -1;
    int edits = -1;
    while (reach[zero + m - n] < n) {
        ++edits;
        for (int shift = max(-edits, -n); shift <= min(edits, m); ++shift) {
            const int k = zero + shift, end = min(n, m - shift);
            int i = min(end, max(max(reach[k], reach[k + 1]) + 1, reach[k - 1]));
            while (i < end && a[i] == b[i + shift]) ++i;
            next[k] = i;
        }
        reach.swap(next);
    }
    cout << edits << '\n';
}
