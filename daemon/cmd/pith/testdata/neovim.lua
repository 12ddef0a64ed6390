-- Writes in the open file as a user of `pith lsp` would, and prints what Neovim was shown at each step.
local function await(what, probe)
  local found
  assert(vim.wait(180000, function() found = probe() return found end, 20), "never saw " .. what)
  return found
end

local function diagnostics(severity)
  return vim.diagnostic.get(0, { severity = vim.diagnostic.severity[severity] })
end

local function ask(method, line, before)
  local column = assert(vim.fn.getline(line):find(before, 1, true), before) + #before - 1
  local position = { line = line - 1, character = select(2, vim.str_utfindex(vim.fn.getline(line), column)) }
  local params = {
    textDocument = { uri = vim.uri_from_bufnr(0) }, position = position,
    range = { start = position, ["end"] = position }, context = { diagnostics = {} },
  }
  local _, reply = next(assert(vim.lsp.buf_request_sync(0, method, params, 180000)))
  assert(not reply.error and not reply.err, vim.inspect(reply))
  return reply.result
end

local function act(line, title)
  for _, action in ipairs(ask("textDocument/codeAction", line, " ")) do
    if vim.startswith(action.title, title) then
      if action.edit then return vim.lsp.util.apply_workspace_edit(action.edit, "utf-16") end
      return vim.lsp.buf_request_sync(0, "workspace/executeCommand", action.command, 180000)
    end
  end
  error("no action " .. title)
end

local function say(label, text) io.stdout:write(label, ": ", text, "\n") end

local function write()
  local exit
  local client = vim.lsp.start_client({ cmd = { vim.env.PITH, "lsp" }, on_exit = function(code) exit = code end })
  vim.lsp.buf_attach_client(0, client)

  local check = await("the check", function() return diagnostics("WARN")[1] end)
  say("check", vim.fn.getline(check.lnum + 1):sub(check.col + 1, check.end_col) .. " | " .. check.message)
  say("hover", ask("textDocument/hover", 1, "Aho").contents.value)
  say("note", vim.uri_to_fname(ask("textDocument/definition", 1, "Aho").uri))
  act(1, "Use the paper's value")
  say("corrected", vim.fn.getline(1))
  await("the check go", function() return not diagnostics("WARN")[1] end)

  local sentence = "We normalise before each attention layer to stabilise training."
  vim.api.nvim_buf_set_lines(0, 1, -1, false, { "", sentence })
  say("hint", await("the hint", function()
    return vim.tbl_filter(function(hint) return hint.lnum == 2 end, diagnostics("HINT"))[1]
  end).message)
  act(3, "Cite")
  say("cited", vim.fn.getline(3))
  vim.api.nvim_buf_set_lines(0, 2, -1, false, { sentence })
  act(3, "Dismiss")
  for _, action in ipairs(ask("textDocument/codeAction", 3, " ")) do say("left", action.title) end

  vim.api.nvim_buf_set_lines(0, 2, -1, false, { vim.env.OPEN_CITATION })
  local item = ask("textDocument/completion", 3, vim.env.OPEN_CITATION).items[1]
  vim.lsp.util.apply_text_edits({ item.textEdit }, vim.api.nvim_get_current_buf(), "utf-16")
  say("completed", vim.fn.getline(3))

  vim.lsp.stop_client(client)
  say("exit", await("the server end", function() return exit end))
end

local ok, failure = xpcall(write, debug.traceback)
if not ok then say("failure", failure) end
vim.cmd(ok and "qall!" or "cquit!")
