// School Dance: one search for an augmenting path from each boy (Kuhn). O(n (m + k)).
#include <bits/stdc++.h>
using namespace std;

vector<int> willing[501];  // the girls for each boy
int partner[501];          // the boy of each girl, or 0
bitset<501> asked;

bool find_partner(int boy) {
    for (const int girl : willing[boy]) {
        if (asked[girl]) continue;
        asked[girl] = true;
        if (partner[girl] == 0 || find_partner(partner[girl])) {
            partner[girl] = boy;
            return true;
        }
    }
    return false;
}

int main() {
    int n, m, k, pairs = 0;
    cin >> n >> m >> k;
    while (k--) {
        int boy, girl;
        cin >> boy >> girl;
        willing[boy].push_back(girl);
    }
    for (int boy = 1; boy <= n; ++boy) {
        asked.reset();
        pairs += find_partner(boy);
    }
    cout << pairs << '\n';
    for (int girl = 1; girl <= m; ++girl) {
        if (partner[girl] != 0) cout << partner[girl] << ' ' << girl << '\n';
    }
}
