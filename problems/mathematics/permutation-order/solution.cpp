// Permutation Order: a rank in the factorial number system says how many unused values to skip at
// each place. O(n^2) for a query.
#include <bits/stdc++.h>
using namespace std;

int main() {
    long long factorial[20] = {1};
    for (int i = 1; i < 20; ++i) factorial[i] = factorial[i - 1] * i;
    int t;
    cin >> t;
    while (t--) {
        int type, n;
        cin >> type >> n;
        vector<int> unused(n);
        iota(unused.begin(), unused.end(), 1);
        long long rank = 0;  // counted from 0
        if (type == 1) {
            cin >> rank;
            --rank;
            for (int later = n - 1; later >= 0; --later) {
                const auto next = unused.begin() + rank / factorial[later];
                rank %= factorial[later];
                cout << *next << " \n"[later == 0];
                unused.erase(next);
            }
        } else {
            for (int later = n - 1; later >= 0; --later) {
                int value;
                cin >> value;
                const auto next = find(unused.begin(), unused.end(), value);
                rank += (next - unused.begin()) * factorial[later];
                unused.erase(next);
            }
            cout << rank + 1 << '\n';
        }
    }
}
