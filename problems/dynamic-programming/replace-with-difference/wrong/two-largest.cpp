// Always replaces the two largest numbers.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    priority_queue<int> board;
    for (int value; cin >> value;) board.push(value);
    ostringstream steps;
    while (--n) {
        const int a = board.top();
        board.pop();
        const int b = board.top();
        board.pop();
        steps << a << ' ' << b << '\n';
        board.push(a - b);
    }
    cout << (board.top() == 0 ? steps.str() : "-1\n");
}
