// Takes a course after all that it requires. A course that requires itself shows a cycle. O(n + m).
#include <bits/stdc++.h>
using namespace std;

vector<int> earlier[100'001], order;
bool begun[100'001], taken[100'001];

bool take(int course) {
    if (exchange(begun[course], true)) return taken[course];
    for (const int required : earlier[course]) {
        if (!take(required)) return false;
    }
    order.push_back(course);
    return taken[course] = true;
}

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    for (int a, b; cin >> a >> b;) earlier[b].push_back(a);
    for (int course = n; course >= 1; --course) {
        if (take(course)) continue;
        cout << "IMPOSSIBLE\n";
        return 0;
    }
    for (const int course : order) cout << course << ' ';
}
