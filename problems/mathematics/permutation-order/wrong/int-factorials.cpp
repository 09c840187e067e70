// Keeps the factorials in 32 bits, where they wrap around from 13! on.
#include <bits/stdc++.h>
using namespace std;

int main() {
    unsigned factorial[20] = {1};
    for (int i = 1; i < 20; ++i) factorial[i] = factorial[i - 1] * i;
    int t, type, n;
    cin >> t;
    while (cin >> type >> n) {
        vector<int> unused(n);
        iota(unused.begin(), unused.end(), 1);
        long long k = 1;
        if (type == 1) cin >> k;
        for (int later = n - 1, value = 0; later >= 0; --later) {
            if (type == 1) {
                value = unused[(k - 1) / factorial[later] % (later + 1)];
                cout << value << " \n"[later == 0];
            } else {
                cin >> value;
                k += (ranges::find(unused, value) - unused.begin()) * factorial[later];
            }
            erase(unused, value);
        }
        if (type == 2) cout << k << '\n';
    }
}
