// Does not push x again after it pops a larger bend.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    priority_queue<int> bends;
    long long cost = 0;
    while (n--) {
        int x;
        cin >> x;
        bends.push(x);
        cost += bends.top() - x;
        if (bends.top() > x) bends.pop();
    }
    cout << cost << '\n';
}
