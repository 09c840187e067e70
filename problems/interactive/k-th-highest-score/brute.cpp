// Brute force: asks for every score, and sorts them.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    toolkit::give_up_if(2 * n > 100);
    vector<int> scores(2 * n);
    for (int i = 0; i < 2 * n; ++i) {
        cout << "FS"[i % 2] << ' ' << i / 2 + 1 << endl;
        cin >> scores[i];
    }
    sort(scores.rbegin(), scores.rend());
    cout << "! " << scores[k - 1] << endl;
}
