// Marks the boys whom a search has tried to move, and keeps the marks for all later searches.
#include <bits/stdc++.h>
using namespace std;

vector<int> willing[501];
int partner[501];
bool tried[501];

bool find_partner(int boy) {
    for (const int girl : willing[boy]) {
        const int rival = partner[girl];
        if (rival == 0 || (!exchange(tried[rival], true) && find_partner(rival))) {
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
    for (int boy = 1; boy <= n; ++boy) pairs += find_partner(boy);
    cout << pairs << '\n';
    for (int girl = 1; girl <= m; ++girl) {
        if (partner[girl] != 0) cout << partner[girl] << ' ' << girl << '\n';
    }
}
