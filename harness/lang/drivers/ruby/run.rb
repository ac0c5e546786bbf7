# Runs a Ruby file as a program, or calls its method; docs/languages.md has the protocol.

# RubyGems takes longer to start than Ruby does, so it waits until a library is missing.
module Kernel
  alias_method :require_without_gems, :require

  def require(name)
    require_without_gems(name)
  rescue LoadError
    raise if defined?(Gem::Specification)

    Kernel.alias_method(:require, :require_without_gems)
    require_without_gems 'rubygems'
    require name
  end
  private :require, :require_without_gems
end

# What the user defines at top level becomes a method of every object, so Kernel's are called by its name.
module Gridjudge
  CHANNEL = IO.for_fd(3, 'wb', autoclose: false).tap { |channel| channel.sync = true }
  PATH = ARGV.shift
  TEXT = File.read(PATH, encoding: 'UTF-8')
  NAME, SERVE, FIND, TIMED = %w[FUNCTION SERVE FIND TIMED].map { |word| ENV["GRIDJUDGE_#{word}"] }
  SHOWN_FRAMES = 20

  class << self
    def report(line)
      CHANNEL.write("#{line}\n")
    end

    def defines?(node)
      return false unless node.is_a?(Array)
      return node.any? { |inner| defines?(inner) } unless %i[def defs class module].include?(node[0])

      name, parameters = node[-3, 2]
      node[0].start_with?('def') && name[1] == NAME && (FIND == '0' || parameters.flatten.include?(:@ident))
    end

    def encode(value)
      case value
      when Array then "[#{value.map { |item| encode(item) }.join(', ')}]"
      when String then JSON.generate(value.dup.force_encoding('UTF-8').scrub)
      when nil then 'null'
      when Numeric, true, false then value.to_s
      else value.inspect.tr("\n", ' ')
      end
    end

    def nanoseconds(clock)
      Process.clock_gettime(clock, :nanosecond)
    end

    def call(code, request)
      arguments = request.force_encoding('UTF-8').split("\n").map { |line| JSON.parse(line) }
      code.eval
      report 'loaded' unless SERVE
      cpu_before = nanoseconds(Process::CLOCK_PROCESS_CPUTIME_ID)
      start = nanoseconds(Process::CLOCK_MONOTONIC)
      result = TOPLEVEL_BINDING.receiver.__send__(NAME, *arguments)
      elapsed = nanoseconds(Process::CLOCK_MONOTONIC) - start
      report "cpu #{nanoseconds(Process::CLOCK_PROCESS_CPUTIME_ID) - cpu_before}" if TIMED
      "result #{elapsed} #{encode(result)}"
    end

    def run_program(code)
      $PROGRAM_NAME = PATH
      data = TEXT.b.index(/^__END__\r?$/)
      Object.const_set(:DATA, File.open(PATH).tap { |file| file.seek(data) }.tap(&:gets)) if data
      code.eval
    end

    # Prints the user's frames, and gives the line to report.
    def describe(error)
      STDOUT.flush unless STDOUT.closed?
      return 'memory' if error.is_a?(NoMemoryError)
      return 'stack' if error.is_a?(SystemStackError) # listing its frames would take more memory than it did

      frames = error.backtrace.select { |frame| frame.start_with?(File.dirname(PATH)) }
      text = "#{error.class}: #{error.message.scrub[/.*/]}"
      STDERR.puts text, frames.first(SHOWN_FRAMES).map { |frame| "\tfrom #{frame}" }
      "error #{text}#{frames.empty? ? '' : " at #{frames[0][/.*?:\d+/]}"}"
    end

    def guarded
      yield
    rescue SystemExit, SignalException
      Kernel.raise
    rescue Exception => e
      report describe(e)
      Process.exit!(SERVE ? REPORTED : 1)
    end

    def main
      return Kernel.require('ripper') && defines?(Ripper.sexp(TEXT)) && report('function') if FIND

      Kernel.require 'json' if NAME
      code = RubyVM::InstructionSequence.compile(TEXT, PATH, PATH)
      return Kernel.require_relative('serve') && serve(code) if SERVE
      return guarded { run_program(code) } unless NAME

      STDOUT.sync = true # what it printed before a time-out is what helps most
      guarded { report call(code, STDIN.binmode.read) }
    end
  end
end

Gridjudge.main
