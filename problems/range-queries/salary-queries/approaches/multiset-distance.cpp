// Too slow: std::distance steps through a multiset one element at a time. O(n q).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<int> salary(n);
    for (int& p : salary) cin >> p;
    multiset<int> all(salary.begin(), salary.end());
    char type;
    for (int a, b; cin >> type >> a >> b;) {
        if (type == '!') {
            all.erase(all.find(exchange(salary[a - 1], b)));
            all.insert(b);
        } else {
            cout << distance(all.lower_bound(a), all.upper_bound(b)) << '\n';
        }
    }
}
