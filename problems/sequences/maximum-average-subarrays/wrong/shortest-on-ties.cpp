// Keeps blocks with equal averages apart.
#include <bits/stdc++.h>
using namespace std;

struct Block {
    long long sum;
    int length;
};

bool is_lower(Block a, Block b) { return a.sum * b.length < b.sum * a.length; }

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<Block> blocks;
    while (n--) {
        Block top{0, 1};
        cin >> top.sum;
        for (; !blocks.empty() && is_lower(top, blocks.back()); blocks.pop_back()) {
            top.sum += blocks.back().sum;
            top.length += blocks.back().length;
        }
        blocks.push_back(top);
        cout << top.length << ' ';
    }
    cout << '\n';
}
