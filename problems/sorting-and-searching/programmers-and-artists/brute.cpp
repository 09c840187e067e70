// Brute force: each applicant programs, paints or goes home. A table by jobs filled. O(n a b).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int a, b, n;
    cin >> a >> b >> n;
    toolkit::give_up_if(n > 300);
    vector best(a + 1, vector<long long>(b + 1, LLONG_MIN));
    best[0][0] = 0;
    while (n--) {
        int x, y;
        cin >> x >> y;
        for (int p = a; p >= 0; --p) {
            for (int q = b; q >= 0; --q) {
                if (p > 0) best[p][q] = max(best[p][q], best[p - 1][q] + x);
                if (q > 0) best[p][q] = max(best[p][q], best[p][q - 1] + y);
            }
        }
    }
    cout << best[a][b] << '\n';
}
