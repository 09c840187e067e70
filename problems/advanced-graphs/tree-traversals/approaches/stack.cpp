// Replays the traversal, with the path from the root on a stack. A node is finished when the
// inorder names one above it. O(n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> preorder(n), path;
    for (int& label : preorder) cin >> label;
    vector<bool> entered(n + 1);
    int used = 0;
    for (int label; cin >> label;) {
        while (!entered[label]) {
            path.push_back(preorder[used++]);
            entered[path.back()] = true;
        }
        for (; path.back() != label; path.pop_back()) cout << path.back() << ' ';
    }
    for (; !path.empty(); path.pop_back()) cout << path.back() << ' ';
    cout << '\n';
}
