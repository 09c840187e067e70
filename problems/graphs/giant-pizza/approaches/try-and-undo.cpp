// Puts each topping on and follows the consequences. On a conflict, leaves it out instead. O(n m).
#include <bits/stdc++.h>
using namespace std;

vector<int> implied[200'002], assumed;
bool holds[200'002];

bool assume(int literal) {
    if (holds[literal] || holds[literal ^ 1]) return holds[literal];
    holds[literal] = true;
    assumed.push_back(literal);
    return all_of(implied[literal].begin(), implied[literal].end(), assume);
}

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    while (n--) {
        char first, second;
        int x, y;
        cin >> first >> x >> second >> y;
        const int a = 2 * x + (first == '+'), b = 2 * y + (second == '+');
        implied[a ^ 1].push_back(b);
        implied[b ^ 1].push_back(a);
    }
    for (int x = 1; x <= m; ++x) {
        assumed.clear();
        if (assume(2 * x + 1)) continue;
        for (const int literal : assumed) holds[literal] = false;
        if (assume(2 * x)) continue;
        cout << "IMPOSSIBLE\n";
        return 0;
    }
    for (int x = 1; x <= m; ++x) cout << (holds[2 * x] ? '-' : '+') << (x < m ? ' ' : '\n');
}
